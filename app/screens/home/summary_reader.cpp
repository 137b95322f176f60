#include "app/screens/home/summary_reader.h"

#include "app/data/store_keeper.h"

#include <QEvent>
#include <QWidget>

namespace serpentine {

SummaryReader::SummaryReader(const Sources& sources, QWidget& page)
    : QObject(&page), sources_(sources), page_(page) {
    midnight_.setObjectName("midnight");
    midnight_.setSingleShot(true);
    connect(&midnight_, &QTimer::timeout, this, &SummaryReader::refresh);
    connect(&sources_.settings, &Settings::changed, this, &SummaryReader::refresh);
    connect(&sources_.scores, &StoreKeeper::changed, this, &SummaryReader::refresh);
    connect(&sources_.settings.roster().saves(), &SaveQueue::unfinishedChanged, this,
            &SummaryReader::refresh);
    page.installEventFilter(this);
}

bool SummaryReader::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    // Refresh on activation too: the midnight timer stops while the computer sleeps, and the
    // command-line tool may have changed the data.
    if (type == QEvent::Show || type == QEvent::WindowActivate) {
        if (painted_) {
            sources_.settings.roster().saves().refresh();
            sources_.settings.reload();
        }
        refresh();
    } else if (type == QEvent::Paint && !std::exchange(painted_, true)) {
        // Read the history only after the first paint, so that a long one cannot delay it.
        QMetaObject::invokeMethod(this, &SummaryReader::refresh, Qt::QueuedConnection);
    }
    return false;
}

void SummaryReader::refresh() {
    if (!page_.isVisible())
        return;
    const QDateTime now = QDateTime::currentDateTime();
    midnight_.start(now.date().addDays(1).startOfDay() - now + std::chrono::seconds(1));
    if (const QString name = sources_.settings.roster().current().name;
        std::exchange(owner_, name) != name)
        summary_ = {};
    Q_EMIT changed();
    askAgain_ = asking_;
    if (painted_ && sources_.scores.hasStore() && !std::exchange(asking_, true))
        QMetaObject::invokeMethod(this, &SummaryReader::askHistory, Qt::QueuedConnection);
}

void SummaryReader::askHistory() {
    askAgain_ = false;
    sources_.scores.start(
        [player = sources_.settings.roster().current().name, today = sources_.seeds.today(),
         tables = PlayerSummary::currentTables(sources_.catalogue.games())](Store& store) {
            return PlayerSummary::read(store, player, tables, today);
        },
        this,
        [this](const StoreResult<PlayerSummary>& summary) {
            if (askAgain_)
                return askHistory();
            asking_ = false;
            summary_ = summary ? *summary : PlayerSummary();
            Q_EMIT changed();
        });
}

} // namespace serpentine
