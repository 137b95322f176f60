#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

#include <optional>

class QWidget;

namespace serpentine {

/// Notices, while the page shows, what other programs do to the document's file. A clean document
/// follows the file; about a changed one it asks.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(QWidget& page, Document& document);

    /// Whether saving would destroy something that the document has not seen.
    static bool endangered(const Document& document);

Q_SIGNALS:
    void announced(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch();
    void check();
    void reload(const AnyBoard& board, const Origin& now);

    QWidget& page_;
    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer delay_{this};
    /// The version that the user has been told about.
    std::optional<QByteArray> reported_;
};

} // namespace serpentine
