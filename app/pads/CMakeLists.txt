serpentine_library(app_pads QT Core SOURCES game_pads.cpp pad.cpp LINKS app_sdl)
