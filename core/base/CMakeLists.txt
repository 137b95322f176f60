serpentine_library(core_base SOURCES cell.cpp field_reader.cpp text.cpp text_document.cpp)
