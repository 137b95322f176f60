#pragma once

#include <QWidget>

namespace serpentine {

class HistoryCommands;

/// Back Up and Restore, and what the last of them did.
class BackupPage : public QWidget {
    Q_OBJECT

public:
    BackupPage(HistoryCommands& commands, const QString& report);
};

} // namespace serpentine
