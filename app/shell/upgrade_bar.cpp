#include "app/shell/upgrade_bar.h"

#include "app/data/store_keeper.h"
#include "resources/speech/announce.h"

#include <QLabel>
#include <QProgressBar>
#include <QtMath>

namespace serpentine {

UpgradeBar::UpgradeBar(const StoreKeeper& scores) {
    auto* words = new QLabel;
    auto* bar = new QProgressBar;
    bar->setObjectName("upgrade");
    setSizeGripEnabled(false);
    setContentsMargins(16, 0, 16, 4);
    addWidget(words);
    addWidget(bar, 1);
    hide();
    connect(&scores, &StoreKeeper::upgradeAdvanced, this, [this, &scores, words, bar] {
        const auto share = scores.upgradeShare();
        words->setText(tr("Bringing your scores up to date. You can play meanwhile."));
        bar->setAccessibleName(words->text());
        bar->setValue(qFloor(bar->maximum() * share.value_or(0)));
        const bool begins = share && isHidden();
        setVisible(share.has_value());
        if (begins)
            announce(*this, words->text());
    });
}

} // namespace serpentine
