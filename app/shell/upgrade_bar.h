#pragma once

#include <QStatusBar>

namespace serpentine {

class StoreKeeper;

/// Shows, under every screen, how far the migration of a large history has come.
class UpgradeBar : public QStatusBar {
    Q_OBJECT

public:
    explicit UpgradeBar(const StoreKeeper& scores);
};

} // namespace serpentine
