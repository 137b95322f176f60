serpentine_library(editor_driver QT Widgets SOURCES editor_driver.cpp LINKS editor_ui Qt6::Test)

serpentine_tests(editor_tests WIDGETS
    TESTS editor_checks_test editor_conflicts_test editor_help_test editor_history_test
          editor_losses_test editor_places_test editor_properties_test editor_saving_test
          editor_tools_test
    LINKS editor_driver)
