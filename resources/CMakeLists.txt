function(serpentine_resources name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*)
    serpentine_library(resources_${name} SOURCES ${PROJECT_BINARY_DIR}/empty.cpp LINKS Qt6::Core)
    if(files)
        qt_add_resources(resources_${name} ${name} PREFIX / FILES ${files})
    endif()
endfunction()

serpentine_resources(boards)
