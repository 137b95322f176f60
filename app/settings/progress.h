#pragma once

#include "resources/files/ini_file.h"

namespace serpentine {

/// The stars earned on boards, by their ids. They are kept apart from the scores, which can
/// be reset.
class Progress {
public:
    static constexpr int mostStars = 3;

    /// Brings a file of an earlier version up to date.
    explicit Progress(const QString& path);

    /// The id of a board that is not shipped. Its stars go with it, into a pack or to another name.
    static QString ownBoard(const QString& fingerprint) { return "own/" + fingerprint; }

    int stars(const QString& board) const;
    /// Keeps the best result so far.
    void award(const QString& board, int count);
    /// It says whether the stars are on the disk.
    IniFile& storage() { return storage_; }

private:
    void migrateFromTitles();
    void raise(const QMap<QString, int>& counts);

    IniFile storage_;
};

} // namespace serpentine
