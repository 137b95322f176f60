serpentine_library(resources_sound QT Core
    SOURCES band.cpp mixer.cpp music.cpp sound_effect.cpp voice.cpp
    LINKS core_base)
