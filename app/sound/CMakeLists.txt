serpentine_library(app_sound QT Core
    SOURCES audio_device.cpp sound_player.cpp
    LINKS app_sdl resources_jobs resources_sound)
