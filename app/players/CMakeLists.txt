serpentine_library(app_players QT Core
    SOURCES belongings.cpp household.cpp player.cpp roster.cpp user_folders.cpp
    LINKS app_scores resources_files)
