#pragma once

#include <QAbstractScrollArea>

namespace serpentine {

/// Call it once the area has its content, which Qt would give a plain background.
inline void letSceneryThrough(QAbstractScrollArea& area) {
    area.viewport()->setAutoFillBackground(false);
    for (QWidget* content : area.viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        content->setAutoFillBackground(false);
}

} // namespace serpentine
