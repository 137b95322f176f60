#pragma once

#include "editor/commands/file_commands.h"
#include "editor/commands/file_follower.h"
#include "editor/commands/kits.h"
#include "editor/commands/outside_changes.h"
#include "editor/commands/recent_files.h"
#include "editor/commands/saver.h"
#include "editor/document/analyser.h"
#include "editor/document/document.h"
#include "editor/document/tabs.h"
#include "editor/tools/toolbox.h"

#include <QWidget>

namespace serpentine {

/// The editor without its widgets. Each part may use those above it.
struct Workbench {
    Workbench(QWidget& page, IniFile& settings, const QString& boardsFolder,
              const QString& recoveryFolder, std::uint64_t seed)
        : tabs(document, recoveryFolder), recent(settings),
          saver(page, tabs, follower, recent, boardsFolder),
          files(page, document, tabs, follower, saver, recent, boardsFolder, seed),
          outsideChanges(page, document, follower) {
        analyser.setParent(&page);
    }

    Document document{firstBoard(), kitFor(firstBoard())};
    Toolbox toolbox{document};
    Analyser analyser{document};
    Tabs tabs;
    FileFollower follower{tabs};
    RecentFiles recent;
    Saver saver;
    FileCommands files;
    OutsideChanges outsideChanges;
};

} // namespace serpentine
