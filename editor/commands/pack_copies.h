#pragma once

#include "editor/document/origin.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace serpentine {

/// The copies that other packs in My Boards hold of a board, as it was before a save.
class PackCopies {
    Q_DECLARE_TR_FUNCTIONS(PackCopies)

public:
    PackCopies(const Origin& before, const AnyBoard& saved, const QString& boardsFolder);

    /// Asks whether the copies should change too, if there are any. It calls `then` either way.
    void offerUpdate(QWidget& parent, const std::function<void()>& then) const;

private:
    /// The pack in this file with the copies changed, or nothing if it holds none.
    std::optional<Pack> updated(const QString& path) const;
    void update(QWidget& parent, const std::function<void()>& then) const;

    AnyBoard old_;
    AnyBoard new_;
    QStringList paths_;
    QStringList titles_;
};

} // namespace serpentine
