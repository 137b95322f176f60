#pragma once

#include "resources/files/file_writing.h"

#include <QObject>
#include <QTimer>
#include <QVariant>

namespace serpentine {

/// Values in a file of QSettings' format, written as they change. QSettings is not left to write
/// it: before Qt 6.8 it empties the file on a nearly full disk, and reports success.
class IniFile : public QObject {
    Q_OBJECT

public:
    explicit IniFile(QString path);
    ~IniFile() override;

    QVariant value(const QString& key, const QVariant& standard = {}) const {
        return values_.value(key, standard);
    }
    bool isEmpty() const { return values_.isEmpty(); }
    /// The keys that start with `group` and a slash, with that prefix removed.
    QStringList keysIn(const QString& group) const;

    /// Reads the file again. Returns whether any value has changed.
    bool reload();

    /// An invalid value removes its key. A failed write is tried again every few seconds, and in
    /// the destructor.
    void change(const QVariantMap& changes);
    /// Holds values back until the next `change`, as they are not worth a write of their own.
    void addToNextChange(const QVariantMap& changes) { riders_ = changes; }
    /// Writes now whatever is waiting.
    void flush();
    /// While this is a failure, changes are waiting.
    const WriteResult& lastWrite() const { return lastWrite_; }

Q_SIGNALS:
    /// Emitted only for the first of several failures in a row.
    void failed(const QString& reason);
    void recovered();

private:
    void save();
    WriteResult write() const;

    QString path_;
    QVariantMap values_;
    /// Only these unsaved changes are applied to the file, so that another writer's changes are
    /// kept.
    QVariantMap changes_;
    QVariantMap riders_;
    WriteResult lastWrite_;
    QTimer retry_{this};
};

} // namespace serpentine
