#pragma once

#include "app/input/command.h"

#include <QWidget>

namespace serpentine {

/// All that the home screen has no room for, as large buttons in two columns.
class MenuPage : public QWidget {
public:
    explicit MenuPage(const QList<Command>& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QWidget*> buttons_;
};

} // namespace serpentine
