#pragma once

#include "editor/commands/file_commands.h"
#include "editor/commands/kits.h"
#include "editor/commands/outside_changes.h"
#include "editor/document/analyser.h"
#include "editor/document/document.h"
#include "editor/document/recovery.h"
#include "editor/tools/toolbox.h"

#include <QWidget>

namespace serpentine {

/// The editor without its widgets. Each part may use those above it.
struct Workbench {
    Workbench(QWidget& page, IniFile& settings, QString boardsFolder, const QString& recoveryFolder,
              std::uint64_t seed)
        : recovery(document, recoveryFolder),
          files(page, document, recovery, settings, std::move(boardsFolder), seed),
          outsideChanges(page, document) {
        analyser.setParent(&page);
    }

    Document document{firstBoard(), kitFor(firstBoard())};
    Toolbox toolbox{document};
    Analyser analyser{document};
    Recovery recovery;
    FileCommands files;
    OutsideChanges outsideChanges;
};

} // namespace serpentine
