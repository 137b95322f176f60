find_package(Qt6 REQUIRED COMPONENTS Test)

# Its other definitions, for QFINDTESTDATA, differ by folder and would spoil a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin")

# Through these, a desktop's theme, scale or input method would reach into the tests.
set(neutral_desktop DESKTOP_SESSION XDG_CURRENT_DESKTOP QT_FONT_DPI QT_IM_MODULE QT_LOGGING_RULES
    QT_QPA_PLATFORMTHEME QT_SCALE_FACTOR QT_SCREEN_SCALE_FACTORS QT_STYLE_OVERRIDE)
list(TRANSFORM neutral_desktop APPEND =unset:)

# Tests spend their time in the libraries, so optimising them would cost more than it saves.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
foreach(module Core Widgets)
    add_library(precompiled_test_${module} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_test_${module} PRIVATE Qt6::${module} Qt6::Test)
    target_precompile_headers(precompiled_test_${module} PRIVATE ${common_${module}} <QTest>)
    target_compile_options(precompiled_test_${module} PRIVATE ${unoptimised})
endforeach()

add_custom_target(test_mocs)

# serpentine_test(name [WIDGETS] [SOURCES ...] [LINKS ...]) builds name.cpp into a Qt Test program.
function(serpentine_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SOURCES;LINKS")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC Qt6::Test ${arg_LINKS})
    if(arg_WIDGETS)
        set(module Widgets)
    else()
        set(module Core)
    endif()
    target_link_libraries(${name} PUBLIC Qt6::${module})
    target_precompile_headers(${name} REUSE_FROM precompiled_test_${module})
    target_compile_options(${name} PRIVATE ${unoptimised})

    # AUTOMOC would read all of a test's headers, which takes a hundred times as long as its text.
    set(moc ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
    add_custom_command(OUTPUT ${moc} DEPENDS ${name}.cpp
        COMMAND Qt6::moc -i ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp -o ${moc} VERBATIM)
    add_custom_target(${name}_moc DEPENDS ${moc})
    add_dependencies(${name} ${name}_moc)
    add_dependencies(test_mocs ${name}_moc)
    target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT_MODIFICATION "${neutral_desktop}"
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;SDL_AUDIODRIVER=dummy;LANGUAGE=en;LC_ALL=C.UTF-8")
endfunction()

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(editor)
add_subdirectory(app/cli)
add_subdirectory(app/history)
add_subdirectory(app/scores)
add_subdirectory(app/settings)
add_subdirectory(app/sound)
add_subdirectory(app/window)
add_subdirectory(project)
add_subdirectory(released)
add_subdirectory(screenshots)
add_subdirectory(translations)

if(SERPENTINE_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(SERPENTINE_FUZZERS)
    add_subdirectory(fuzz)
endif()
