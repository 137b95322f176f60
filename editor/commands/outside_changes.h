#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

#include <optional>

class QWidget;

namespace serpentine {

class FileFollower;

/// Watches the document's file for changes by other programs, while the page is visible. It reloads
/// an unmodified document, and asks before reloading a modified one.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(QWidget& page, Document& document, FileFollower& follower);

    /// Whether saving would overwrite changes that another program has made to the board.
    static bool endangered(const Document& document);

Q_SIGNALS:
    void announced(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch();
    void check();
    void reload(const Origin& now);

    QWidget& page_;
    Document& document_;
    FileFollower& follower_;
    QFileSystemWatcher watcher_;
    QTimer delay_{this};
    /// The version that the user has been told about.
    std::optional<Origin> reported_;
};

} // namespace serpentine
