boru_library(editor FOLDERS display input tools PUBLIC boru::gpu PRIVATE boru::cpu)
boru_embed_shaders(boru_editor)
# Its many small files share the same headers, so as one they compile several times faster.
set_target_properties(boru_editor PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
