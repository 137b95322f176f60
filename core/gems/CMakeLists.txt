serpentine_library(core_gems SOURCES bpz.cpp design_text.cpp LINKS core_base)
