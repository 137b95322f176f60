#pragma once

#include "core/gems/rules/booster.h"
#include "core/gems/rules/piece.h"

#include <QCoreApplication>

namespace serpentine {

/// What the things on a board are called.
class GemsWords {
    Q_DECLARE_TR_FUNCTIONS(GemsWords)

public:
    /// Describes a piece, including its chain and its ice.
    static QString describe(gems::Piece piece);

private:
    static QString nameOfBody(gems::Piece piece);
};

QString nameOf(gems::Booster booster);

} // namespace serpentine
