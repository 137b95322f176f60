serpentine_library(test_window QT Widgets
    SOURCES test_window.cpp
    LINKS app_gems app_shell app_snake Qt6::Test)
