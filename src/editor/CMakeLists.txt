boru_library(editor FOLDERS display input tools PUBLIC boru::gpu PRIVATE boru::cpu)
boru_embed_shaders(boru_editor)
