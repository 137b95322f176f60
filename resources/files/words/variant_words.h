#pragma once

#include "core/snake/rules/variants.h"

#include <QStringList>

namespace serpentine {

QString variantTitle(snake::Variant variant);
/// What it does, in one line.
QString variantLine(snake::Variant variant);
/// Advice that goes beyond the line, in whole sentences.
QString variantTip(snake::Variant variant);
inline constexpr std::size_t mostTwistsInATitle = 2;
/// Such as "Twin + Fog"; empty for none.
QString mixTitle(snake::Variants variants);

} // namespace serpentine
