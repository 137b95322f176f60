#pragma once

#include <functional>

class QPainter;
class QRectF;

namespace serpentine {

struct Theme;

using Picture = std::function<void(QPainter&, const QRectF&, const Theme&)>;

} // namespace serpentine
