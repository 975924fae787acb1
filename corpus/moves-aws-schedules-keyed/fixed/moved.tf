moved {
  from = aws_scheduler_schedule_group.this
  to   = aws_scheduler_schedule_group.maintenance
}

moved {
  from = aws_scheduler_schedule.job[0]
  to   = aws_scheduler_schedule.job["vacuum"]
}

moved {
  from = aws_scheduler_schedule.job[1]
  to   = aws_scheduler_schedule.job["reindex"]
}

moved {
  from = aws_scheduler_schedule.job[2]
  to   = aws_scheduler_schedule.job["expire-carts"]
}
