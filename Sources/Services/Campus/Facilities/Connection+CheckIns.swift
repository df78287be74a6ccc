import KeepFitCore
import SQL

extension Connection {
  /// Checks members out of wherever they are.
  func endCheckIns(of members: [User.ID]) throws {
    try endCheckIns(where: "user_id IN \(list: members)")
  }

  /// Takes people off the counts. Nobody saw them leave, so the counts are no fresher for it.
  func endCheckIns(where condition: SQL) throws {
    let facilities = try all(
      """
      SELECT id, campus_id FROM facilities
      WHERE id IN (SELECT facility_id FROM check_ins WHERE \(condition)) ORDER BY id \(.forUpdate)
      """, as: (Facility.ID, Campus.ID).self)
    for (id, campus) in facilities {
      let ended: SQL = "facility_id = \(id) AND \(condition)"
      let leavers = try count("SELECT COUNT(*) FROM check_ins WHERE \(ended) AND is_counted = 1")
      try run("DELETE FROM check_ins WHERE \(ended)")
      try run(
        """
        UPDATE facilities
        SET head_count = CASE WHEN head_count > \(leavers) THEN head_count - \(leavers) ELSE 0 END
        WHERE id = \(id)
        """)
      try publish(Event(.facilities, id: id), to: .campus(campus))
    }
  }
}
