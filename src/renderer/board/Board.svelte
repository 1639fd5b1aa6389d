<p>Board</p>
