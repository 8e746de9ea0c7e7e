<script lang="ts">
  import ExercisePage from '$lib/screens/learn/ExercisePage.svelte';
</script>

<ExercisePage name={{ to: 'mistakes' }} />
