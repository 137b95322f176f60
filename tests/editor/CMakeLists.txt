serpentine_library(editor_driver QT Widgets SOURCES editor_driver.cpp LINKS editor_ui Qt6::Test)

foreach(topic checks history saving tools)
    serpentine_test(editor_${topic}_test WIDGETS LINKS editor_driver)
endforeach()
