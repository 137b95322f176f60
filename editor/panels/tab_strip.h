#pragma once

#include <QTabBar>

namespace serpentine {

struct Workbench;

/// A tab for each open board. It shows once there are two.
class TabStrip : public QTabBar {
    Q_OBJECT

public:
    explicit TabStrip(Workbench& bench);

private:
    void showTabs();

    Workbench& bench_;
};

} // namespace serpentine
