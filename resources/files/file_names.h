#pragma once

#include <QStringList>

#include <functional>

/// Names that every system allows, so that a data folder can move from one to another.
namespace serpentine {

/// Puts underscores into a name where some system would refuse it. Slashes are replaced too.
QString portableName(QString name);

/// A title as the part of a file's name before the suffix. It is never empty.
QString fileStem(QString title);

/// The first of "title.suffix", "title 2.suffix"... in the folder that is free, or that `mayBe`
/// accepts. The suffix may be empty. `promised` paths count as taken, though they have no file yet.
QString freePath(const QString& folder, const QString& title, const QString& suffix,
                 const QStringList& promised = {},
                 const std::function<bool(const QString& taken)>& mayBe = {});

} // namespace serpentine
