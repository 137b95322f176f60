#pragma once

#include "editor/document/document.h"
#include "resources/files/board_file.h"

#include <QLockFile>
#include <QObject>
#include <QTimer>

namespace serpentine {

/// Keeps a copy of unsaved work in a folder. A lock beside each copy tells work that a running
/// program still has open from work that was left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(const QString& folder);
    ~Recovery() override;

    struct Abandoned {
        QString path;
        AnyBoard board;
        Origin origin; ///< The file that it was being edited as, if any.
    };
    /// The newest work in a folder that no running program has open. Work on `file` comes first.
    static std::optional<Abandoned> findAbandoned(const QString& folder, const QString& file = {});

    static void discard(const QString& copy);

    /// Sets the Document to watch. Pass null while the work moves from one Document to another.
    void follow(const Document* document);
    /// Writes a copy that is due without waiting for the timer. False if that failed.
    bool flush();
    /// Removes the copy; the next change makes a new one.
    void forget();

Q_SIGNALS:
    void failed(const QString& error);

private:
    bool write();

    const Document* document_ = nullptr;
    QMetaObject::Connection following_;
    QString folder_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
};

} // namespace serpentine
