serpentine_library(app_language QT Core SOURCES language.cpp LINKS resources_translations)

serpentine_library(app_settings QT Widgets
    SOURCES choice_box.cpp key.cpp key_bindings.cpp keys_page.cpp settings.cpp settings_dialog.cpp
    LINKS app_language app_data)
