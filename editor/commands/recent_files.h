#pragma once

#include <QStringList>

namespace serpentine {

class IniFile;

/// The boards that were last opened or given a file, as the settings keep them.
class RecentFiles {
public:
    explicit RecentFiles(IniFile& settings) : settings_(settings) {}

    /// Those that still exist, newest first.
    QStringList paths() const;
    QString lastFolder(const QString& otherwise) const;
    void add(const QString& path);

private:
    IniFile& settings_;
};

} // namespace serpentine
