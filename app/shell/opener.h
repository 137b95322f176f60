#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/platform/launch.h"
#include "core/session/pack.h"
#include "resources/files/shared_games.h"

class QMimeData;

namespace serpentine {

class EditorHost;
class GameStarter;
class Library;
class Navigator;
class NoticeBar;
class ReplayController;
class SeedSource;
class UnfinishedGames;
struct GameMeta;
struct PackPlace;

/// Takes whatever is opened, dropped or pasted to the screen that it belongs on.
class Opener : public QObject {
    Q_OBJECT

public:
    struct Targets {
        Navigator& navigator;
        GameStarter& starter;
        ReplayController& replay;
        EditorHost& editor;
    };

    Opener(const Targets& targets, const Catalogue& catalogue, Library& library, SeedSource& seeds,
           NoticeBar& notices)
        : to_(targets), catalogue_(catalogue), library_(library), seeds_(seeds), notices_(notices) {
    }

    /// Does what a command line asks.
    void openLaunch(const Launch& launch);

    /// As `playFile`; but while the editor shows, a board opens there.
    void openFile(const QString& path);
    /// Plays a board, shows a pack or a result, or watches a replay.
    void playFile(const QString& path, std::optional<std::uint64_t> seed = {});
    /// Returns what opens the file, picture or text that is pasted or dropped. It outlasts the
    /// data.
    std::function<void()> openerOf(const QMimeData* data);
    void paste();
    /// Opens the invite, board, pack or result that is found in a text.
    void openText(const QString& text);
    /// Saves content that has no file in My Boards, and plays it unless My Boards is showing.
    void receive(const BoardOrPack& content);
    /// Saves a board in My Boards, and says so.
    void keep(const AnyBoard& board);
    /// Continues an unfinished game. If its board is in a pack, the game leads on through that
    /// pack.
    void continueGame(const GameMeta& meta, const UnfinishedGames& saved);

Q_SIGNALS:
    /// A file has been added while My Boards shows.
    void kept(const QString& path);
    /// The message has what was meant as an invite.
    void inviteOpened(const QString& message);

private:
    /// Returns the file, if one was made, and the words that say how it went.
    std::pair<std::optional<QString>, QString> addToLibrary(const BoardOrPack& content);
    void showResults(const Result<Recordings, QString>& games, const QString& failure);
    void play(const BoardOrPack& content, std::optional<std::uint64_t> seed);
    /// Looks in the pack that was opened last, and then in those of My Boards.
    std::optional<PackPlace> packPlaceOf(const Setup& setup) const;

    Targets to_;
    const Catalogue& catalogue_;
    Library& library_;
    SeedSource& seeds_;
    NoticeBar& notices_;
    std::shared_ptr<const Pack> lastOpened_; ///< Its file may lie anywhere.
};

} // namespace serpentine
