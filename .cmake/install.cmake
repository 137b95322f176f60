# What `cmake --install` copies, and the Debian package made from it. Art, sounds, boards and
# translations are compiled in.

install(TARGETS serpentine serpentine-cli RUNTIME BUNDLE DESTINATION .)
if(WIN32 OR APPLE)
    return()
endif()

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(translated ${PROJECT_BINARY_DIR}/translations)
install(FILES ${translated}/serpentine.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${translated}/serpentine.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${translated}/serpentine-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages
        RENAME serpentine.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/art/icon.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME serpentine.svg)
install(FILES ${desktop}/serpentine.6 ${desktop}/serpentine-cli.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME serpentine)
set(CPACK_PACKAGE_CONTACT Serpentine)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Two games in one window: match three and Snake. Any board can be designed,
and any game can be resumed, replayed and verified.")
# Linked libraries are found by dpkg-shlibdeps. It cannot see what is loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS fonts-comfortaa fonts-dejavu-core fonts-manrope
       fonts-motoya-l-maruberi fonts-wqy-microhei hicolor-icon-theme libqt6sql6-sqlite
       libsdl2-2.0-0 qt6-qpa-plugins qt6-translations-l10n)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
