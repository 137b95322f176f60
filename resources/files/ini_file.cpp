#include "resources/files/ini_file.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QMutex>
#include <QSettings>

#include <utility>

namespace serpentine {
namespace {

constexpr std::chrono::seconds retryInterval{3};

std::optional<QVariantMap> valuesIn(const QString& path) {
    const QSettings ini(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : ini.allKeys())
        values.insert(key, ini.value(key));
    return ini.status() == QSettings::AccessError ? std::nullopt : std::optional(values);
}

QVariantMap overlaid(QVariantMap values, const QVariantMap& changes) {
    values.insert(changes);
    values.removeIf([](QVariantMap::iterator entry) { return !entry->isValid(); });
    return values;
}

/// Writes the values and checks for truncation by counting lines, as each value takes one line.
bool writeWhole(const QString& path, const QVariantMap& values) {
    QSettings ini(path, QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange())
        ini.setValue(key, value);
    ini.sync();
    QFile written(path);
    qsizetype lines = 0;
    for (const bool open = written.open(QIODevice::ReadOnly); open && !written.atEnd();)
        if (const QByteArray line = written.readLine(); line.contains('=') && line.endsWith('\n'))
            ++lines;
    return lines == values.size();
}

} // namespace

IniFile::IniFile(QString path) : path_(std::move(path)) {
    reload();
    retry_.setInterval(retryInterval);
    connect(&retry_, &QTimer::timeout, this, &IniFile::flush);
}

IniFile::~IniFile() {
    blockSignals(true);
    flush();
}

QStringList IniFile::keysIn(const QString& group) const {
    QStringList keys;
    for (const QString& key : values_.keys())
        if (key.startsWith(group + u'/'))
            keys << key.sliced(group.size() + 1);
    return keys;
}

bool IniFile::reload() {
    const QVariantMap values = overlaid(valuesIn(path_).value_or(QVariantMap()), changes_);
    return std::exchange(values_, values) != values;
}

void IniFile::change(const QVariantMap& changes) {
    const QVariantMap before = std::exchange(values_, overlaid(values_, changes));
    if (values_ == before)
        return;
    values_.insert(riders_);
    changes_.insert(std::exchange(riders_, {}));
    changes_.insert(changes);
    save();
}

void IniFile::flush() {
    if (!lastWrite_)
        save();
}

void IniFile::save() {
    const bool hadFailed = !std::exchange(lastWrite_, write());
    lastWrite_ ? retry_.stop() : retry_.start();
    if (lastWrite_)
        changes_.clear();
    if (!lastWrite_ && !hadFailed)
        Q_EMIT failed(QDir::toNativeSeparators(path_) + ": " + lastWrite_.error());
    else if (lastWrite_ && hadFailed)
        Q_EMIT recovered();
}

WriteResult IniFile::write() const {
    // Two threads may each have an object for this file.
    static QMutex turn;
    const QMutexLocker waitForTurn(&turn);
    makeFolder(QFileInfo(path_).path());
    return replaceFile(path_, [this](const QString& draft) -> WriteResult {
        const auto stored = valuesIn(path_);
        if (!stored)
            return tr("It cannot be read.");
        // If the file has been removed, all values are written again.
        if (!writeWhole(draft, overlaid(stored->isEmpty() ? values_ : *stored, changes_)))
            return tr("It could not be written whole. The disk may be full.");
        // The time must advance, or QSettings would use its cached copy of a file of the same size.
        const QDateTime later = QFileInfo(path_).lastModified().addMSecs(1);
        if (QFile file(draft);
            QFileInfo(draft).lastModified() < later && file.open(QIODevice::Append))
            file.setFileTime(later, QFile::FileModificationTime);
        return {};
    });
}

} // namespace serpentine
