#pragma once

#include "editor/document/property.h"

#include <QWidget>

class QButtonGroup;

namespace serpentine {

/// Rows of small pictures with their names, of which one or several can be chosen.
class PicturePicker : public QWidget {
    Q_OBJECT
    Q_PROPERTY(int value READ value WRITE setValue NOTIFY valueChanged USER true)

public:
    explicit PicturePicker(const Property::Pictures& field);

    /// See Property::Pictures.
    int value() const;
    void setValue(int value);

Q_SIGNALS:
    void valueChanged(int value);

private:
    QButtonGroup* buttons_;
};

} // namespace serpentine
