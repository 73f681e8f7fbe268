boru_library(gpu PUBLIC boru::render PRIVATE boru::cpu $<TARGET_NAME_IF_EXISTS:PkgConfig::epoxy>)
boru_embed_shaders(boru_gpu)
