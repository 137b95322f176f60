serpentine_library(app_library QT Widgets
    SOURCES file_changes.cpp library.cpp library_actions.cpp library_commands.cpp library_item.cpp
            library_model.cpp library_page.cpp library_view.cpp
    LINKS app_pages app_data)
