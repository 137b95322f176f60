serpentine_library(app_language QT Core SOURCES language.cpp
    LINKS resources_region resources_translations)

serpentine_library(app_settings QT Widgets
    SOURCES keyboard_layout.cpp settings.cpp
    LINKS app_data app_input app_language)
