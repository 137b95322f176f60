#pragma once

#include <QSettings>

namespace serpentine {

/// The stars earned on shipped boards. They are kept apart from the scores, which can be reset.
class Progress {
public:
    static constexpr int mostStars = 3;

    explicit Progress(const QString& path) : storage_(path, QSettings::IniFormat) {}

    int stars(const QString& collection, const QString& board) const;
    /// Keeps the best result so far.
    void award(const QString& collection, const QString& board, int count);

private:
    QSettings storage_;
};

} // namespace serpentine
