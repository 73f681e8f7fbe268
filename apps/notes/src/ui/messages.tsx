import { LoaderCircle, X } from "lucide-preact";
import { attempt, dismiss, type Message, messages } from "../app/messages";
import { Button, IconButton } from "./controls";
import { SaveFailure } from "./save-state";

function Note({ message }: { message: Message }) {
  const act = () => {
    dismiss(message);
    attempt(() => message.action?.run());
  };
  return (
    <div class="message">
      {message.working && <LoaderCircle class="spinner" size={18} />}
      <p>{message.text}</p>
      {message.action && <Button onClick={act}>{message.action.label}</Button>}
      {!message.working && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(message)} />}
    </div>
  );
}

export function Messages() {
  return (
    <div class="messages" role="log">
      {messages.value.map((message) => (
        <Note key={message.text} message={message} />
      ))}
      <SaveFailure />
    </div>
  );
}
