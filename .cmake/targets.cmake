# Compiler settings, and the one way to declare a library.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${SERPENTINE_WERROR}>:/WX>)
else()
    # One code model for libraries and programs, so that both can share a precompiled header.
    add_compile_options(-fPIC -fvisibility=hidden -fvisibility-inlines-hidden
        -Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Woverloaded-virtual
        -Wno-missing-field-initializers $<$<BOOL:${SERPENTINE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these falsely inside std::string and std::optional (GCC bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(SERPENTINE_SANITIZE)
    add_compile_options(-fsanitize=${SERPENTINE_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SERPENTINE_SANITIZE})
endif()

if(SERPENTINE_UNITY)
    # Not whole modules: GCC instantiates a precompiled header's templates again in every file.
    set(common_Core <QCoreApplication> <QDateTime> <QHash> <QLocale> <QVariant> <algorithm> <chrono>
        <deque> <map> <memory> <optional> <span> <variant>)
    set(common_Widgets ${common_Core} <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPainterPath>
        <QPushButton> <QTimer>)
else()
    # Only what every Qt header brings in anyway, so that a missing include shows.
    set(common_Core <QString>)
    set(common_Widgets <QString>)
endif()
add_custom_target(precompiled)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
foreach(module Core Widgets)
    add_library(precompiled_${module} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_${module} PRIVATE Qt6::${module})
    target_precompile_headers(precompiled_${module} PRIVATE ${common_${module}})
    add_dependencies(precompiled precompiled_${module})
endforeach()

# Parsing the headers is most of the work of compiling a file, so several share it. Two files of
# such a target must not use one name for different things.
function(serpentine_compile_in_batches target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${SERPENTINE_UNITY} UNITY_BUILD_BATCH_SIZE 32)
    # GCC takes the files of a batch for headers, where an unnamed namespace would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Gives a target one Qt module (Core or Widgets), with moc and that module's precompiled header.
function(serpentine_use_qt target module)
    target_link_libraries(${target} PUBLIC Qt6::${module})
    target_precompile_headers(${target} REUSE_FROM precompiled_${module})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    serpentine_compile_in_batches(${target})
endfunction()

# serpentine_library(name [QT Core|Widgets] SOURCES ... [LINKS ...])
# A library sees only the Qt modules that it names: without QT, a Qt include does not compile.
function(serpentine_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    if(arg_QT)
        serpentine_use_qt(${name} ${arg_QT})
    else()
        serpentine_compile_in_batches(${name})
    endif()
endfunction()
