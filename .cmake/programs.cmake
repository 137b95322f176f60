# What Windows and macOS want to find inside a program.

if(WIN32)
    enable_language(RC)
endif()

function(serpentine_describe_program program description)
    set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
    get_target_property(is_bundle ${program} MACOSX_BUNDLE)
    if(WIN32)
        configure_file(${desktop}/windows/program.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
        target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    elseif(APPLE AND is_bundle)
        # SDL is looked for at run time: in the bundle, then where Homebrew and MacPorts put it.
        set(sdl_folders
            @executable_path/../Frameworks /opt/homebrew/lib /usr/local/lib /opt/local/lib)
        set_target_properties(${program} PROPERTIES
            MACOSX_BUNDLE_INFO_PLIST ${desktop}/macos/Info.plist.in
            BUILD_RPATH "${sdl_folders}" INSTALL_RPATH "${sdl_folders}")
    endif()
endfunction()
