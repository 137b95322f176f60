find_package(Threads REQUIRED)

serpentine_library(app_sound QT Core
    SOURCES audio_device.cpp band.cpp effect.cpp mixer.cpp music.cpp sound_player.cpp voice.cpp
    LINKS app_sdl core_base Threads::Threads)
