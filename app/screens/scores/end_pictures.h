#pragma once

#include "app/data/store_keeper.h"
#include "app/game/catalogue/catalogue.h"
#include "resources/jobs/background_job.h"

#include <QCache>
#include <QPixmap>
#include <QUuid>

namespace serpentine {

/// Small pictures of how stored games ended, made in the background, one at a time.
///
/// Only a view knows which games it shows, so it says so by asking for them as it paints. The games
/// of the latest painting are worked on, and any others only if they are asked for again.
class EndPictures : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype mostBytes = qsizetype{16} << 20;

    EndPictures(StoreKeeper& keeper, const Catalogue& catalogue, QObject* parent = nullptr);

    /// The picture has the board's shape, and fits within `size`. It is null until it has been
    /// made, and for a game without a recording that plays. This never waits.
    QPixmap picture(const QUuid& game, QSize size, qreal pixelRatio);

    bool isIdle() const { return !working_ && waiting_.isEmpty(); }
    qsizetype bytesKept() const { return pictures_.totalCost(); }

Q_SIGNALS:
    /// Paint the game again if it is on show: its picture is made, or has to be asked for again.
    void ready(QUuid game);

private:
    struct Request {
        bool operator==(const Request&) const = default;
        friend std::size_t qHash(const Request& request, std::size_t seed) {
            return qHash(request.game, seed);
        }

        QUuid game;
        QSize size;
        qreal pixelRatio = 1;
        Theme::Kind theme = Theme::Kind::Dark;
    };
    enum class Trouble : std::uint8_t {
        Unusable,
        Long,   ///< It is played only while no other game waits.
        Unread, ///< The store could not be read just now.
    };
    struct Ending {
        std::shared_ptr<const Session> session;
        QStringList looks;
    };
    using Played = Result<Ending, Trouble>;

    static Played play(const UserFolders& folders, const QUuid& game, bool isPatient,
                       const BackgroundJob::Cancelled& cancelled);

    bool has(const QUuid& game, Trouble trouble) const;
    void ask(const Request& request);
    void endPainting();
    void takeNext();
    void draw(const Ending& ending);
    void giveUp(Trouble trouble);

    StoreKeeper& keeper_;
    const Catalogue& catalogue_;
    QCache<Request, QPixmap> pictures_{mostBytes};
    QCache<QUuid, Trouble> troubles_{10'000};
    bool isViewPainting_ = false;
    QList<Request> waiting_; ///< From the latest painting.
    QList<QUuid> passedOver_;
    std::optional<Request> working_;
    BackgroundJob job_;
};

} // namespace serpentine
