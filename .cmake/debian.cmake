# CPack runs this on the installed tree, to make it what Debian's policy asks for.

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(doc ${usr}/share/doc/serpentine)

file(RENAME ${usr}/bin ${usr}/games)
file(MAKE_DIRECTORY ${usr}/bin)
foreach(program serpentine serpentine-cli)
    file(CREATE_LINK ../games/${program} ${usr}/bin/${program} SYMBOLIC)
endforeach()
file(WRITE ${usr}/share/lintian/overrides/serpentine
"# Scripts call the programs there, and the PATH of root and of cron lacks /usr/games.
serpentine: package-section-games-but-has-usr-bin
")

file(WRITE ${doc}/copyright
"Serpentine

Copyright 2026 its authors, who have not named a licence.
")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog
"serpentine (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The history of changes is kept with the sources.

 -- ${CPACK_PACKAGE_CONTACT} <>  ${now}
")

file(GLOB manuals ${usr}/share/man/man6/*)
execute_process(COMMAND gzip --best --no-name ${manuals} ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
