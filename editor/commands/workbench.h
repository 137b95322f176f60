#pragma once

#include "editor/commands/file_commands.h"
#include "editor/commands/kits.h"
#include "editor/commands/outside_changes.h"
#include "editor/document/analyser.h"
#include "editor/document/document.h"
#include "editor/document/tabs.h"
#include "editor/tools/toolbox.h"

#include <QWidget>

namespace serpentine {

/// The editor without its widgets. Each part may use those above it.
struct Workbench {
    Workbench(QWidget& page, IniFile& settings, QString boardsFolder, const QString& recoveryFolder,
              std::uint64_t seed)
        : tabs(document, recoveryFolder),
          files(page, document, tabs, settings, std::move(boardsFolder), seed),
          outsideChanges(page, document) {
        analyser.setParent(&page);
    }

    Document document{firstBoard(), kitFor(firstBoard())};
    Toolbox toolbox{document};
    Analyser analyser{document};
    Tabs tabs;
    FileCommands files;
    OutsideChanges outsideChanges;
};

} // namespace serpentine
