// Who is in the club, and how to wake them.
//
// Each session reads a named pipe of its own, called here/MEMBER.FOCUS.RANDOM. A pipe with a reader
// is a member who is present, so a kill needs no tidying and a full disk hides nobody.
#pragma once

#include <set>

#include "club/folder.hpp"
#include "club/values.hpp"

namespace connect4::club {

/// What a session is looking at: a game, or one of these two.
using Focus = GameId;
inline constexpr Focus elsewhere{0};
inline constexpr Focus in_lobby{-1};

/// Whom an act concerns.
struct Audience {
  std::set<MemberId> members;
  std::set<Focus> places;
};

/// What is written to a pipe.
enum class Ring : char { Changed = '.', LobbyChanged = 'l' };

class Attendance {
 public:
  static constexpr std::string_view folder_name = "here";

  explicit Attendance(Folder folder) : folder_(std::move(folder)) {}

  bool has_folder() const { return folder_.has(folder_name); }
  void make_folder() const { folder_.make(folder_name, S_IFDIR); }

  /// What each of a member's sessions is looking at; nothing if they are away.
  std::vector<Focus> whereabouts(MemberId member) const;
  bool is_here(MemberId member) const { return !whereabouts(member).empty(); }
  std::set<MemberId> everyone() const;
  /// With 0 for those who have no name yet.
  std::set<MemberId> everyone_named_or_not() const;
  /// Those without a name are there as one member, 0.
  std::set<MemberId> looking_at(Focus focus) const;

  void wake(const Audience& audience) const;

 private:
  friend class Doorbell;
  struct Entry {
    std::string path;
    MemberId member;
    Focus focus;
  };

  /// Names without `part` are passed over unread, which in a crowd saves most of the work.
  std::vector<Entry> entries(const std::string& part = {}) const;

  Folder folder_;
};

/// One session's pipe.
class Doorbell {
 public:
  explicit Doorbell(const Attendance& attendance);
  Doorbell(const Doorbell&) = delete;
  Doorbell& operator=(const Doorbell&) = delete;
  ~Doorbell();

  int descriptor() const { return pipe_.get(); }
  /// Lets the others know who this is, and what they are looking at.
  void show(MemberId member, Focus focus);
  std::vector<Ring> take() const;
  /// Makes the pipe again if it has been removed, and says whether it had. Call show() then.
  bool mend();

 private:
  void make_pipe();

  const Folder& folder_;
  std::string token_;
  std::string name_;
  os::Descriptor pipe_;
};

}  // namespace connect4::club
