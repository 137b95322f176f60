#pragma once

#include <QAbstractScrollArea>

namespace serpentine {

/// Makes a scroll area transparent. Call it after setting the content, which Qt makes opaque.
inline void letSceneryThrough(QAbstractScrollArea& area) {
    area.viewport()->setAutoFillBackground(false);
    for (QWidget* content : area.viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        content->setAutoFillBackground(false);
}

} // namespace serpentine
